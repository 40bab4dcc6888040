@param Visitor visitor
@param PeoplePages.Listing page
@template.pages.layout(visitor = visitor, title = "People", body = @`
<h1>People</h1>
@template.pages.feedback(page.form(), page.error())
<section class="card">
  <h2>Add a person</h2>
  <form class="row" id="add" method="post" action="/host/people">
    @template.pages.csrf(visitor)
    @template.pages.personFields(page.form().text("name"), page.form().text("email"))
    <button>Add</button>
  </form>
</section>
<section class="card">
  @template.pages.peopleSearch("/host/people", page.form(), page.found())
  <ul class="lines" id="people">
    @for(var person : page.found().people())
      !{var access = page.access().apply(person);}
      <li class="row">
        <span class="grow"><a href="${PeoplePages.pathOf(person.id())}">${person.name()}</a> <span class="muted">${access.words()}</span></span>
        @template.pages.inviteButton(visitor, person.id(), access, "/host/people")
      </li>
    @endfor
  </ul>
</section>
`)
