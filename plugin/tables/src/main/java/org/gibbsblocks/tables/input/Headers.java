package org.gibbsblocks.tables.input;

import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Schema;

/** The columns at a node's connected ports. Every required port is there. */
public record Headers(Map<InPort, Schema> schemas, MissingValues missingValues) {
  public boolean has(InPort port) {
    return schemas.containsKey(port);
  }

  public Optional<Header> find(InPort port) {
    return Optional.ofNullable(schemas.get(port))
        .map(
            schema ->
                new Header(port, schema, port.observed() ? missingValues : MissingValues.DEFAULT));
  }

  public Header get(InPort port) {
    return find(port).orElseThrow(() -> new Refusal("The " + port.name() + " table is needed."));
  }
}
