@import dev.turnlog.schemas.dwarfs.Dwarfs
@import dev.turnlog.projections.pages.Formats
@import dev.turnlog.projections.pages.SeatPage
@param SeatPage seat
@param KingdomPage page
<div data-live="in-force">
@if(page.inForce() == null)
  <p id="in-force" class="muted">No sheet is in force. Without one, your dwarfs only eat.</p>
@else
  !{var answer = Answers.to(page.inForce());}
  <div class="notice ${answer.size() > 1 || seat.unsent() != null ? "warn" : "good"}" id="in-force">
    <p><b>In force.</b> ${answer.get(0)} A new sheet replaces it whole.</p>
    <p class="edited" hidden="${seat.unsent() == null}"><b>Your changes below are not sent yet.</b></p>
    @for(String skipped : answer.subList(1, answer.size()))<p>${skipped}</p>@endfor
    <details><summary>Show the sheet in force</summary><pre>${SeatPage.textOf(page.inForce())}</pre></details>
  </div>
@endif
@if(!seat.commands().isEmpty() && !SeatPage.counts(seat.commands().get(seat.commands().size() - 1)))
  <p class="notice bad">Your last sheet does not count. ${String.join(" ", Answers.to(seat.commands().get(seat.commands().size() - 1)))}</p>
@endif
</div>
@if(seat.takesOrders())
  @template.pages.orderForm(seat = seat, fields = @`
    <p class="muted">A dwarf eats 1 food a day, and brings in ${Dwarfs.HARVEST_PER_DWARF.food()} food, ${Dwarfs.HARVEST_PER_DWARF.iron()} iron or ${Dwarfs.HARVEST_PER_DWARF.gold()} gold. A platoon that moves or fights does no work. Dwarfs, gold and fortresses score.</p>
    <input type="hidden" name="replaces" value="${page.inForce() == null ? 0 : page.inForce().sequence()}">
    <ul class="lines">
      @for(var platoon : page.today().platoons())<li>@template.dwarfs.platoonFields(page.today(), platoon, page.choices())</li>@endfor
    </ul>
    @if(seat.unsent() != null && !seat.unsent().why().isEmpty())
      <div class="notice bad" id="problems">
        <p>${Formats.sentence(seat.unsent().why())}</p>
        @for(String problem : seat.unsent().problems())<p>${problem}</p>@endfor
      </div>
    @endif
    <label>The sheet. It has the same orders as the fields, and any others that you type.
      <textarea name="text" data-turn="${seat.game().openTurn()}" rows="${Math.min(20, page.sheet().lines().count() + 1)}" spellcheck="false" autocapitalize="off" autofocus="${seat.unsent() != null}">${"\n" + page.sheet()}</textarea>
    </label>
    @if(seat.unsent() != null && seat.unsent().why().isEmpty())<p class="warn">This sheet is not sent yet.</p>@endif
    <p class="row buttons">
      <button class="quiet" name="add" value="yes">Add and check</button>
      <button class="quiet" name="suggest" value="yes">Suggest for idle platoons</button>
      <button id="send">Send the sheet</button>
      @if(seat.unsent() != null && seat.unsent().countsAnyway())<button class="quiet bad" name="anyway" value="yes">Send it as it is</button>@endif
    </p>
  `)
@endif
@template.pages.help(seat)
