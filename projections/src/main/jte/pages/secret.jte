@param Visitor visitor
@param NewSecret page
!{boolean isToken = page.kind() == NewSecret.Kind.TOKEN;}
@template.pages.layout(visitor = visitor, title = isToken ? "New token" : "Invitation link", body = @`
<section class="card narrow">
  <h1>${isToken ? "The token of" : "The invitation for"} ${page.holder()}</h1>
  @if(isToken)
    <p>It replaces any earlier token. Copy it now: the site keeps no copy.</p>
  @else
    <p>${page.kind() == NewSecret.Kind.MAILED_INVITATION ? "The site is mailing" : "Send"} this link to ${page.holder()}. It works once, within 7 days, and signs one browser in to all their games.</p>
  @endif
  <p><code class="secret" id="${isToken ? "token" : "link"}">${page.secret()}</code></p>
  <p class="row"><button type="button" id="copy" hidden>Copy</button> <a class="button quiet" href="${page.back()}">Done</a></p>
</section>
`)
