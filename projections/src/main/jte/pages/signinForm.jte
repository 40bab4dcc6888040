@param String next
<p class="muted">Open the invitation link that your host sent you, or paste a token here. The host's is in the file <code>host.token</code> of the site's data folder.</p>
<form class="row" method="post" action="/signin">
  <input type="hidden" name="next" value="${next}">
  <label class="grow">Token <input type="password" name="token" autocomplete="current-password" required autofocus></label>
  <button>Sign in</button>
</form>
