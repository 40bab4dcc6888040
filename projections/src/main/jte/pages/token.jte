@param Visitor visitor
@param HostPages.Issued page
@template.pages.layout(visitor = visitor, title = "New token", body = @`
<section class="card narrow">
  <h1>Seat ${page.seat().player()} of ${page.seat().game()}</h1>
  <p>This token opens the seat. It is shown only now, and the seat's earlier token no longer works.</p>
  <p><code id="token">${page.token()}</code></p>
  <p><a href="${visitor.home()}">Back</a></p>
</section>
`)
