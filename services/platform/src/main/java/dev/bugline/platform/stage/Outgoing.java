package dev.bugline.platform.stage;

import dev.bugline.schemas.Topic;
import org.apache.avro.specific.SpecificRecord;

/** An event and the topic that it goes to. */
public record Outgoing(Topic topic, SpecificRecord event) {}
