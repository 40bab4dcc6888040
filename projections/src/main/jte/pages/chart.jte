@import dev.turnlog.schemas.site.GameDescription
@param ScoreChart chart
@param GameDescription game
<svg id="chart" viewBox="0 0 ${ScoreChart.WIDTH} ${ScoreChart.HEIGHT}" role="img" aria-label="Each player's score by turn">
  @for(var tick : chart.scoreTicks())
    <line class="grid" x1="${ScoreChart.LEFT}" x2="${ScoreChart.RIGHT}" y1="${tick.at()}" y2="${tick.at()}"></line>
    <text x="${ScoreChart.LEFT - 7}" y="${tick.at() + 4}" text-anchor="end">${tick.value()}</text>
  @endfor
  @for(var tick : chart.turnTicks())
    <text x="${tick.at()}" y="${ScoreChart.HEIGHT - 6}" text-anchor="middle">${tick.value()}</text>
  @endfor
  @for(var line : chart.lines())
    <g class="${Formats.colour(line.player())}" data-player="${line.player()}">
      <title>${Names.of(game, line.player())}</title>
      <polyline points="${line.points()}"></polyline>
      <circle cx="${line.x()}" cy="${line.y()}" r="3.5"></circle>
    </g>
  @endfor
</svg>
