package org.gibbsblocks.tables.node;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** One group's work: its tables, without the group columns, and the means to do it. */
public final class Job {
  private final Headers headers;
  private final GroupedTables allGroups;
  private final Map<InPort, Table> tables;
  private final Settings settings;
  private final Run run;
  private final Group group;
  private final List<String> warnings = Collections.synchronizedList(new ArrayList<>());
  private final Map<InPort, ColumnRoles> roles = new ConcurrentHashMap<>();

  public Job(Headers headers, GroupedTables allGroups, Settings settings, Run run, Group group) {
    this.headers = headers;
    this.allGroups = allGroups;
    tables = allGroups.tablesOf(group);
    this.settings = settings;
    this.run = run;
    this.group = group;
  }

  public Headers headers() {
    return headers;
  }

  public Optional<Input> find(InPort port) {
    return Optional.ofNullable(tables.get(port)).map(table -> new Input(headers.get(port), table));
  }

  /** The roles of a connected port's columns: one record for the job, which the summary shows. */
  public ColumnRoles roles(InPort port) {
    return roles.computeIfAbsent(port, key -> new ColumnRoles(headers.get(key), settings));
  }

  /** Which column played which role, for the summary. */
  public String describeRoles(List<InPort> ports) {
    return ports.stream()
        .filter(roles::containsKey)
        .map(port -> roles(port).describe())
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("; "));
  }

  public Input input(InPort port) {
    return find(port).orElseThrow();
  }

  /** A row for each value that a column has in any group; none where its table is not grouped. */
  public List<Row> rowsWithEachValue(Field field) {
    return allGroups.rowsWithEachValue(field);
  }

  public Settings settings() {
    return settings;
  }

  public <T> T get(Setting<T> setting) {
    return settings.get(setting);
  }

  /** Valid while computing. Writing has a run of its own. */
  public Run run() {
    return run;
  }

  /** The seed for drawing samples: each group has its own, so that groups are independent. */
  public long samplingSeed() {
    long seed = get(CommonSettings.SEED);
    for (String key : group.keys()) {
      seed = RandomStreams.of(seed, key.chars().asLongStream().toArray()).nextLong();
    }
    return seed;
  }

  /** Tells the user something that does not stop the node; also while writing. */
  public void warn(String message) {
    warnings.add(message);
  }

  public List<String> warnings() {
    return warnings;
  }
}
