@import dev.turnlog.schemas.cactus.Cactus
@import dev.turnlog.projections.pages.SeatPage
@param SeatPage seat
@param OpenOrders orders
<div data-live="builds">
<ul class="lines" id="sent">
  @for(var build : orders.builds())
    <li class="row">
      <div class="grow">
        <b>Plant on ${build.name()}</b>
        @if(build.warning().isEmpty())<p class="good">Ordered; it ${build.cost()}.</p>@else<p class="warn"><b>This would fail.</b> ${build.warning()}</p>@endif
      </div>
      @if(orders.canCancel() && seat.takesOrders())
        @template.pages.orderForm(seat = seat, id = "cancel-" + build.planet(), fields = @`<button class="quiet small" name="text" value="cancel ${build.planet()}" aria-label="Cancel planting on ${build.name()}">Cancel</button>`)
      @endif
    </li>
  @endfor
  @if(orders.mistake() != null)<li>Your last command, <code>${orders.mistake().text()}</code>, does not count.<p class="bad">${orders.mistake().advice()}</p></li>@endif
</ul>
@if(orders.builds().isEmpty())<p class="muted">No cactus is ordered here for this turn.</p>@endif
</div>
@if(seat.takesOrders() && !orders.plots().isEmpty())
  @template.pages.orderForm(seat = seat, id = "build", fields = @`
    <div class="row">
      <label class="grow">Pick a planet on the map, or here
        <select name="text" required>
          <option value="">Choose a planet</option>
          @for(var plot : orders.plots())
            @if(plot.warning().isEmpty())<option value="build ${plot.planet()}">${plot.name()}: ${plot.cost()}</option>@endif
          @endfor
          @if(orders.plots().stream().anyMatch(plot -> !plot.warning().isEmpty()))
            <optgroup label="Would fail as things stand">
              @for(var plot : orders.plots())
                @if(!plot.warning().isEmpty())<option value="build ${plot.planet()}">${plot.name()}</option>@endif
              @endfor
            </optgroup>
          @endif
        </select>
      </label>
      <button>Plant a cactus</button>
    </div>
  `)
@endif
@if(!orders.canCancel())<p class="warn">Under this game's rules, an order to plant cannot be cancelled. The host can upgrade them.</p>@endif
!{var vote = orders.vote();}
@if(vote == null)
  <p class="muted">Votes cannot end this game.</p>
@else
  <div data-live="vote">
  <p id="standing-vote"><b>${vote.yes() ? "You vote to end the game." : "You vote to play on."}</b> <span class="warn">${vote.but()}</span></p>
  @if(seat.takesOrders())
    @template.pages.orderForm(seat = seat, id = "vote", fields = @`<button class="quiet" name="text" value="${vote.yes() ? "vote no" : "vote yes"}">${vote.yes() ? "Vote to play on" : "Vote to end the game"}</button>`)
  @endif
  </div>
@endif
@if(seat.takesOrders())
  <details open="${!seat.returned("text").isEmpty() || orders.plots().isEmpty()}">
    <summary>Type a command</summary>
    @template.pages.orderForm(seat = seat, fields = @`
      <div class="row">
        <input class="grow" name="text" aria-label="Command" value="${seat.returned("text")}" placeholder="build 92" maxlength="${Cactus.COMMAND_CHARS}" autocapitalize="off" required>
        <button class="quiet">Send</button>
      </div>
    `)
  </details>
@endif
<p class="muted">Costs and warnings go by the last turn's planets. Commands that you send from your VGA Planets client count too, but do not show here.</p>
