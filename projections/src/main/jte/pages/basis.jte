@param Basis basis
<input type="hidden" name="${Basis.FIELD}" value="${basis.value()}">
