@param String name
@param String email
<label class="grow">Name, which is public <input name="name" maxlength="60" value="${name}" required></label>
<label class="grow">Mail address, optional <input name="email" type="email" value="${email}"></label>
