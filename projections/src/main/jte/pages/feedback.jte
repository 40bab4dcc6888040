@param Form form
@param String error
@if(!error.isEmpty())<p class="notice bad" role="alert">${Formats.sentence(error)}</p>@endif
@if(Done.in(form).isPresent())<p class="notice good" role="status">${Done.in(form).get().sentence()}</p>@endif
