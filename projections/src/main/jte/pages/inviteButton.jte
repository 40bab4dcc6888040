@param Visitor visitor
@param String person
@param Access access
@param String back
<form method="post" action="${PeoplePages.pathOf(person)}/invitation">
  @template.pages.csrf(visitor)
  <input type="hidden" name="back" value="${back}">
  <button class="small ${access == Access.NONE ? "" : "quiet"}">${access == Access.NONE ? "Make invitation link" : "New link"}</button>
</form>
