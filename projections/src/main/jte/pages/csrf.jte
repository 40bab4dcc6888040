@param Visitor visitor
<input type="hidden" name="csrf" value="${visitor.csrf()}">
