@import dev.turnlog.schemas.Text
@param TurnLedger ledger
<p class="sum"><b>${ledger.change() == 0 ? "No change" : Formats.signed(ledger.change())}</b>: from ${ledger.score() - ledger.change()} to <b>${Text.count(ledger.score(), "point")}</b></p>
@if(!ledger.causes().isEmpty())
  <table class="points">
    <tbody>
    @for(var cause : ledger.causes())
      <tr>
        <td class="num score ${cause.points() < 0 ? "bad" : "good"}">${cause.points() == 0 ? "0" : Formats.signed(cause.points())}</td>
        <td>
          <b>${cause.what()}</b>
          @if(cause.isPlain())
            @if(cause.postings().size() > 1)(${cause.postings().size()} at ${Formats.signed(cause.postings().get(0).points())})@endif
            <p class="muted">${String.join(", ", cause.postings().stream().map(TurnLedger::subjectOf).filter(name -> !name.isEmpty()).toList())}</p>
          @else
            @for(var one : cause.postings())
              <p class="muted">@if(cause.postings().size() > 1)${Formats.signed(one.points())} @endif${TurnLedger.subjectOf(one)} ${one.note()}</p>
            @endfor
          @endif
        </td>
      </tr>
    @endfor
    </tbody>
  </table>
@endif
@if(!ledger.remarks().isEmpty())
  <h3>Without points</h3>
  @if(ledger.remarks().size() < ledger.allRemarks())<p class="muted">The last ${ledger.remarks().size()} of ${ledger.allRemarks()} lines:</p>@endif
  <ul class="lines">
    @for(var one : ledger.remarks())
      <li><b>${one.what()}</b> ${TurnLedger.subjectOf(one)} @if(!one.command().isEmpty())<code>${one.command()}</code>@endif <span class="muted">${one.note()}</span></li>
    @endfor
  </ul>
@endif
