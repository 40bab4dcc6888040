/** Small tools around Kafka's clients. */
@NullMarked
package dev.turnlog.deploy.kafka;

import org.jspecify.annotations.NullMarked;
