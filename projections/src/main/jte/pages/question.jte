@param Visitor visitor
@param Question page
@template.pages.layout(visitor = visitor, title = page.button(), body = @`
<section class="card narrow">
  <h1>${page.title()}</h1>
  <p>${page.consequence()}</p>
  <form class="row" id="confirm" method="post" action="${page.action()}">
    @template.pages.csrf(visitor)
    @for(var field : page.fields().entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
    <button class="danger">${page.button()}</button>
    <a class="button quiet" href="${page.back()}">No, go back</a>
  </form>
</section>
`)
