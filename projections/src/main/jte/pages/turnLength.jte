@param TurnLength length
<label class="grow">A turn lasts at most <input name="length" type="number" min="0" max="999999" value="${length.count()}" placeholder="no deadline"></label>
<select name="unit" aria-label="Unit">
  @for(var unit : TurnLength.Unit.values())
    <option value="${unit.seconds()}" selected="${unit == length.unit()}">${unit.name().toLowerCase(java.util.Locale.ROOT)}</option>
  @endfor
</select>
