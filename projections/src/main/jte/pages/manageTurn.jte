@param Visitor visitor
@param ManagePage page
!{var game = page.game();}
<section class="card" id="turn">
  <h2>The open turn</h2>
  @template.pages.openTurn(game)
  @if(!game.started())
    <form id="start" method="post" action="${page.path("start")}">
      @template.pages.csrf(visitor)
      <p class="muted">A seat is in once a computer has it, its token is made, it has sent an order, or its holder has signed in or been mailed the report.</p>
      <p><button>Start the clock now</button></p>
    </form>
  @endif
  <div class="row">
    @if(game.state().equals("paused"))
      @template.pages.stateButton(visitor, page, "running", "Go on")
    @else
      @template.pages.stateButton(visitor, page, "paused", "Pause")
    @endif
    @if(page.isClosable())<a class="button quiet" id="close" href="${page.path("ask/close")}?turn=${game.openTurn()}">Close turn ${game.openTurn()} now…</a>@endif
  </div>
  @if(game.hosted())
    <form class="row" id="deadline" method="post" action="${page.path("deadline")}">
      @template.pages.csrf(visitor)
      @template.pages.basis(page.basisOf("deadline"))
      <input type="hidden" name="zone">
      <label class="grow">This turn ends at (<span data-zone>UTC</span>) <input name="deadline" type="datetime-local" value="${page.form().text("deadline")}" required></label>
      <button class="quiet">Set deadline</button>
    </form>
    <form class="row" id="length" method="post" action="${page.path("length")}">
      @template.pages.csrf(visitor)
      @template.pages.basis(page.basisOf("length"))
      @template.pages.turnLength(TurnLength.of(page.form(), game.turnSeconds()))
      <button class="quiet">Set</button>
    </form>
  @endif
  <form class="row" id="schedule" method="post" action="${page.path("schedule")}">
    @template.pages.csrf(visitor)
    @template.pages.basis(page.basisOf("schedule"))
    @template.pages.scheduleField(page.form().textOr("schedule", game.schedule() == null ? "" : game.schedule()), game.hosted())
    <button class="quiet">Set schedule</button>
  </form>
  @if(game.hosted())
    <p class="muted">A new length or schedule replaces the other, and holds for the open turn too, from now.</p>
    <form id="closing" method="post" action="${page.path("pace")}">
      @template.pages.csrf(visitor)
      @template.pages.basis(page.basisOf("pace"))
      @template.pages.paceFields(page.form(), game.early(), game.standIn())
      <button class="quiet">Save</button>
    </form>
  @else
    <details open="${game.scores() == null}">
      <summary>How turns get here</summary>
      <p>Have your host program run this each turn, with <a href="/host/auditors">a scorer's token</a> in <code>TURNLOG_TOKEN</code>:</p>
      <pre>turnlog host --server ${page.site()} --game ${game.game()} path/to/game</pre>
      @if(page.creation() != null && !page.creation().settings().isEmpty())
        <p>It sends the options of its own <code>${game.ruleset()}.ini</code>. Put those that you chose there:</p>
        <pre>${String.join("\n", page.creation().settings().stream().map(setting -> setting.name() + " = " + setting.value()).toList())}</pre>
      @endif
    </details>
  @endif
</section>
