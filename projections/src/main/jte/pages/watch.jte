@param String home
@param String url
@param Pulse pulse
@param boolean reloads
<div id="watch" data-home="${home}" data-url="${url}" data-version="${pulse.version()}" data-turn="${pulse.turn()}" data-reloads="${reloads ? "yes" : "no"}" role="status">
  <p class="notice warn" hidden>The game has moved on. <button type="button" class="small">Show it</button></p>
</div>
