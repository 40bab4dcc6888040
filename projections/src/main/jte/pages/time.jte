@import java.time.Instant
@param Instant time
<time datetime="${time.toString()}">${Formats.time(time)}</time>
