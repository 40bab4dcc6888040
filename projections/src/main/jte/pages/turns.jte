@param String path
@param TurnChoice turn
@if(turn.first() < turn.last() || !turn.isLatest())
  <form class="row turns" id="turns" action="${path}" aria-label="Earlier turns">
    @if(turn.earlier() != null)<a class="button quiet" rel="prev" href="${path}?turn=${turn.earlier()}" aria-label="Earlier turn">‹</a>@endif
    <label>After turn <input name="turn" type="number" min="${turn.first()}" max="${turn.last()}" value="${turn.shown()}" required data-not-typing></label>
    <button class="quiet">Show</button>
    @if(turn.later() != null)
      <a class="button quiet" rel="next" href="${path}?turn=${turn.later()}" aria-label="Later turn">›</a>
      <a href="${path}">Latest</a>
    @endif
  </form>
@endif
