@param Visitor visitor
@param String page
@template.pages.layout(visitor = visitor, title = "Sign in", body = @`
<section class="card narrow">
  <h1>Sign in</h1>
  <p class="muted">Open the invitation link that your host sent you, or paste a token here. Standings need neither.</p>
  @if(!page.isEmpty())<p class="bad" role="alert">${page}</p>@endif
  <form class="row" method="post" action="/signin">
    <input type="password" name="token" aria-label="Token" autocomplete="current-password" required autofocus>
    <button>Sign in</button>
  </form>
</section>
`)
