@param String path
@param Form form
@param PeoplePages.Found found
<form class="row" id="find" role="search" action="${path}">
  <label class="grow">Find a person <input type="search" name="q" value="${form.text("q")}"></label>
  <button class="quiet">Search</button>
</form>
<p class="muted">${found.words()}</p>
