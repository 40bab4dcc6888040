@param HeldSeats held
@param String path
@if(!held.isFirstPage() || held.next() != null)
  <p class="chips">
    @if(!held.isFirstPage())<a href="${path}">Latest games</a>@endif
    @if(held.next() != null)<a rel="next" href="${path}?after=${held.next()}">Earlier games</a>@endif
  </p>
@endif
