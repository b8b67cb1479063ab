package org.gibbsblocks.tables.node;

import java.util.List;
import org.gibbsblocks.tables.input.InPort;

/**
 * What a host shows of a node. All text is plain; an empty line separates paragraphs.
 *
 * @param id its command, such as "sbm-vem"; never renamed
 * @param view what its view shows; empty for a node without one
 */
public record NodeInfo(
    String id,
    String name,
    String tagline,
    String description,
    List<String> keywords,
    List<InPort> inPorts,
    List<OutPort> outPorts,
    String view) {}
