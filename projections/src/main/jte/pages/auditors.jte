@param Visitor visitor
@param TokenPages.Auditors page
@template.pages.layout(visitor = visitor, title = "Auditors", body = @`
<section class="card narrow">
  <h1>Auditors</h1>
  <p class="muted">An auditor's token reads every journal and report, and changes nothing.</p>
  @template.pages.feedback(Form.EMPTY, page.error())
  <form class="row" id="add" method="post" action="/host/auditors">
    @template.pages.csrf(visitor)
    <label class="grow">Name, without blanks <input name="name" maxlength="64" autocapitalize="off" required></label>
    <button>Make a token</button>
  </form>
  @for(String name : page.names())
    <details>
      <summary>${name}</summary>
      <form method="post" action="/host/auditors">
        @template.pages.csrf(visitor)
        <input type="hidden" name="name" value="${name}">
        <button class="quiet bad" name="revoke" value="yes">Revoke this token for good</button>
      </form>
    </details>
  @endfor
</section>
`)
