@param Visitor visitor
@param ManagePage page
@param String state
@param String label
<form method="post" action="${page.path("state")}">
  @template.pages.csrf(visitor)
  @template.pages.basis(page.basisOf("state"))
  <button class="quiet" name="state" value="${state}">${label}</button>
</form>
