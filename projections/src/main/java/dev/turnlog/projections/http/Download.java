package dev.turnlog.projections.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;

/** Answers that a browser saves as a file. */
public final class Download {
  private Download() {}

  public static <T> HttpResponse<T> of(String fileName, T content) {
    return mutable(fileName, content);
  }

  static <T> MutableHttpResponse<T> mutable(String fileName, T content) {
    return HttpResponse.ok(content)
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
  }
}
