@import gg.jte.Content
@param SeatPage seat
@param String id = "order-form"
@param Content fields
<form id="${id}" method="post" action="${seat.path()}" data-draft="${seat.view().turnState().opening()}/${seat.commands().size()}" data-unsent="${seat.unsent() == null ? null : "yes"}">
  @template.pages.csrf(seat.visitor())
  <input type="hidden" name="turn" value="${seat.game().openTurn()}">
  <input type="hidden" name="opening" value="${seat.view().opening().sequence()}">
  <input type="hidden" name="id" value="${java.util.UUID.randomUUID().toString()}">
  @if(id.equals("order-form"))<p class="notice warn restored" hidden>You wrote this before the game moved on. It has not been sent, so check that it still fits.</p>@endif
  ${fields}
</form>
