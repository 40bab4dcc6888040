@import java.util.List
@import dev.turnlog.schemas.Text
@param GameSearch search
@param String path
<form class="row search" role="search" action="${path}">
  <label class="grow">Game or player <input type="search" name="q" value="${search.query().text("q")}"></label>
  <label>Rules
    <select name="ruleset">
      <option value="">Any</option>
      @for(String ruleset : search.rulesets())
        <option value="${ruleset}" selected="${ruleset.equals(search.query().text("ruleset"))}">${Names.ofRuleset(ruleset)}</option>
      @endfor
    </select>
  </label>
  <label>State
    <select name="state">
      <option value="">Not archived</option>
      @for(String state : List.of("running", "paused", "finished", "archived", "all"))
        <option value="${state}" selected="${state.equals(search.query().text("state"))}">${state}</option>
      @endfor
    </select>
  </label>
  <button class="quiet">Search</button>
</form>
<p class="muted" id="found">${search.found() == 0 ? "No game fits." : Text.count(search.found(), "game")}</p>
