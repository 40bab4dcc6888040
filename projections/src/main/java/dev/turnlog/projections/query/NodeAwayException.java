package dev.turnlog.projections.query;

import org.apache.kafka.streams.errors.InvalidStateStoreException;

/** A request could not be passed on. Another node will hold its game soon. */
public final class NodeAwayException extends InvalidStateStoreException {
  private static final long serialVersionUID = 1;

  NodeAwayException(Throwable cause) {
    super("the node that holds this game does not answer", cause);
  }
}
