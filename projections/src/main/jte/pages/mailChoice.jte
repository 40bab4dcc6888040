@param Visitor visitor
@param MailPages.Choice page
@template.pages.layout(visitor = visitor, title = "Your mail", body = @`
<section class="card narrow" id="choice">
  <h1>Mail to ${page.name()} is ${page.on() ? "on" : "off"}</h1>
  @if(!page.hasAddress())<p class="warn">The site has no address of yours. Your host can add one.</p>@endif
  <p>That covers invitations, each turn's report, reminders and results. Orders that you send by mail are always answered.</p>
  <form id="switch" method="post" action="${page.path()}${page.on() ? "" : "?on=true"}">
    <button>Switch it ${page.on() ? "off" : "on"}</button>
  </form>
</section>
`)
