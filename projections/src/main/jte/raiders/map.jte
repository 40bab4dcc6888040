@import dev.turnlog.schemas.raiders.Raiders
@import dev.turnlog.schemas.raiders.VesselKind
@param SectorMap map
<svg class="map" id="map" viewBox="0 0 ${SectorMap.SIZE} ${SectorMap.SIZE}" role="img" aria-label="The sector. The list of vessels gives the same places.">
  @for(int line : SectorMap.GRID)
    <line class="grid" x1="${SectorMap.x(line)}" x2="${SectorMap.x(line)}" y1="${SectorMap.y(0)}" y2="${SectorMap.y(Raiders.MAP_SIZE)}"></line>
    <line class="grid" y1="${SectorMap.y(line)}" y2="${SectorMap.y(line)}" x1="${SectorMap.x(0)}" x2="${SectorMap.x(Raiders.MAP_SIZE)}"></line>
    <text class="faint centred" x="${SectorMap.x(line)}" y="${SectorMap.SIZE - 5}">${line}</text>
    @if(line > 0)<text class="faint" x="3" y="${SectorMap.y(line) + 4}">${line}</text>@endif
  @endfor
  @for(var course : map.courses())
    <line class="course ${course.from().style()}" x1="${course.from().x()}" y1="${course.from().y()}" x2="${course.x()}" y2="${course.y()}"></line>
  @endfor
  @for(var mark : map.marks())
    <g class="${mark.style()}" transform="translate(${mark.x()} ${mark.y()})">
      <title>${mark.vessel().label()} ${mark.vessel().name()}</title>
      @if(mark.vessel().kind() == VesselKind.COLONY)
        <circle class="mark" r="7.5"></circle>
      @elseif(mark.vessel().kind() == VesselKind.SHIP)
        <path class="mark" d="M0-7 6 5H-6z"></path>
      @else
        <path class="mark" d="M0-5.5 5.5 0 0 5.5-5.5 0z"></path>
      @endif
    </g>
  @endfor
  @for(var label : map.labels())<text x="${label.x()}" y="${label.y()}">${label.text()}</text>@endfor
</svg>
<p class="legend">
  <span><span class="sign own">▲</span> your ship</span>
  <span><span class="sign colony">●</span> colony</span>
  <span><span class="sign enemy">◆</span> raider</span>
  <span>dashes: course</span>
  <span>numbers: light years, X across and Y up</span>
</p>
