@param StarMap map
@param String page
<svg class="map stars" id="map" viewBox="0 0 ${StarMap.SIZE} ${StarMap.SIZE}" role="img" aria-label="The star map. The lists on this page name your planets, cactuses and stumps.">
  @for(var mark : map.marks())
    <a href="${page}planet=${mark.planet()}#map" tabindex="-1">
      <g class="${mark.kind()}" transform="translate(${mark.x()} ${mark.y()})">
        <title>${mark.name()} (#${mark.planet()})</title>
        <circle class="target" r="${map.reachOf(mark)}"></circle>
        @if(mark.chosen())<circle class="chosen" r="9"></circle>@endif
        @if(mark.kind().equals("star"))
          <circle class="mark" r="1.8"></circle>
        @elseif(mark.kind().equals("own"))
          <circle class="mark" r="3.6"></circle>
        @elseif(mark.kind().equals("cactus") || mark.kind().equals("ordered"))
          <path class="stroke" d="M0 6V-7M-4-3v2q0 3 4 3M4-5v2q0 3-4 3"></path>
        @else
          <rect class="mark" x="-3.5" y="-3.5" width="7" height="7" rx="1"></rect>
        @endif
      </g>
    </a>
  @endfor
  @for(var label : map.labels())<text x="${label.x()}" y="${label.y()}">${label.text()}</text>@endfor
</svg>
