@import gg.jte.Content
@param SeatPage seat
@param String id = "order-form"
@param Content fields
<form id="${id}" method="post" action="${seat.path()}" data-draft="${seat.view().turnState().opening()}/${seat.commands().size()}" data-unsent="${seat.unsent() == null ? null : "yes"}">
  @template.pages.csrf(seat.visitor())
  <input type="hidden" name="turn" value="${seat.game().openTurn()}">
  <input type="hidden" name="opening" value="${seat.view().opening().sequence()}">
  <input type="hidden" name="id" value="${java.util.UUID.randomUUID().toString()}">
  ${fields}
</form>
