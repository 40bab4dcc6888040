@param SeatPage seat
!{boolean hosted = seat.game().hosted();}
@template.pages.seat(seat = seat, board = @`
@if(hosted)
  <section class="card">
    <h2>Report</h2>
    <pre id="report">${seat.reportText()}</pre>
  </section>
@endif
`, orders = @`
@if(seat.takesOrders())
  @template.pages.orderForm(seat = seat, fields = @`
    <label>Orders <textarea name="text" rows="6" spellcheck="false" autocapitalize="off" required>${"\n" + seat.returned("text")}</textarea></label>
    <p><button>Send</button></p>
  `)
@endif
@if(hosted)
  @template.pages.sent(seat)
  @template.pages.help(seat)
@endif
`)
