package org.gibbsblocks.knime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.gibbsblocks.knime.table.InputSpecs;
import org.gibbsblocks.knime.table.InputTable;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.RowIds;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.selection.PlaceColumns;
import org.gibbsblocks.tables.selection.SelectablePorts;
import org.gibbsblocks.tables.selection.SelectionMap;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.RowKey;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.property.hilite.HiLiteListener;
import org.knime.core.node.property.hilite.KeyEvent;
import org.knime.core.webui.node.view.table.selection.SelectionTranslationService;

/**
 * Keeps one selection in a node's view, an input and an output. KNIME's HiLiteTranslator would hold
 * a set for every row, and fire an event for each.
 */
final class SharedSelection implements SelectionTranslationService {
  private static final String FILE = "places.json";

  private final NodeInfo node;
  private final SelectablePorts ports;
  private final HiLiteHandler output;
  private final Mirror toOutput = new Mirror(this::copyToOutput);
  private volatile HiLiteHandler input = new HiLiteHandler();
  private volatile @Nullable PlaceColumns columns;
  private volatile @Nullable SelectionMap map;

  /** The output, and the input if its rows are nodes or sites. KNIME saves references to them. */
  private volatile BufferedDataTable[] tables = {};

  SharedSelection(NodeInfo node, List<HiLiteHandler> outputs) {
    this.node = node;
    ports =
        SelectablePorts.of(node)
            .orElse(new SelectablePorts(node.outPorts().get(0), node.inPorts().get(0)));
    output = outputs.get(outputIndex());
    output.addHiLiteListener(new Mirror(() -> copy(output, input, SelectionMap::inputIdsOfOutput)));
  }

  int inputIndex() {
    return node.inPorts().indexOf(ports.input());
  }

  private int outputIndex() {
    return node.outPorts().indexOf(ports.output());
  }

  void start(PlaceColumns places, BufferedDataTable[] inputs, BufferedDataTable[] outputs) {
    columns = places;
    restore(
        places.inputHasPlaces()
            ? new BufferedDataTable[] {outputs[outputIndex()], inputs[inputIndex()]}
            : new BufferedDataTable[] {outputs[outputIndex()]});
  }

  BufferedDataTable[] tables() {
    return tables;
  }

  void restore(BufferedDataTable[] held) {
    tables = held;
    PlaceColumns places = columns;
    if (places != null) {
      map =
          new SelectionMap(
              places, read(held[0]), held.length > 1 ? new RowIds(read(held[1])) : null);
    }
  }

  private Table read(BufferedDataTable table) {
    return new InputTable(InputSpecs.schemaOf(ports.input(), table.getDataTableSpec()), table);
  }

  /** Takes on the selection of the input, which is now this handler's. */
  void follow(HiLiteHandler handler) {
    input.removeHiLiteListener(toOutput);
    input = handler;
    if (map != null) {
      input.addHiLiteListener(toOutput);
      copyToOutput();
    }
  }

  void stop() {
    input.removeHiLiteListener(toOutput);
    map = null;
    columns = null;
    tables = new BufferedDataTable[0];
  }

  void save(Path folder) throws IOException {
    PlaceColumns places = columns;
    if (places != null) {
      Files.writeString(folder.resolve(FILE), places.json());
    }
  }

  void load(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    columns = Files.exists(file) ? PlaceColumns.parse(Files.readString(file)) : null;
  }

  @Override
  public Set<RowKey> toRowKeys(List<String> places) {
    SelectionMap current = map;
    return current == null ? Set.of() : keys(current.inputIdsOfPlaces(places));
  }

  @Override
  public List<String> fromRowKeys(Set<RowKey> keys) {
    SelectionMap current = map;
    return current == null ? List.of() : current.placesOfInput(ids(keys));
  }

  private void copyToOutput() {
    copy(input, output, SelectionMap::outputIdsOfInput);
  }

  private void copy(
      HiLiteHandler from,
      HiLiteHandler to,
      BiFunction<SelectionMap, Set<String>, Set<String>> translation) {
    SelectionMap current = map;
    if (current != null) {
      Set<String> ids = translation.apply(current, ids(from.getHiLitKeys()));
      to.fireReplaceHiLiteEvent(new KeyEvent(this, keys(ids)));
    }
  }

  private static Set<String> ids(Set<RowKey> keys) {
    return keys.stream().map(RowKey::getString).collect(Collectors.toSet());
  }

  private static Set<RowKey> keys(Set<String> ids) {
    return ids.stream().map(RowKey::new).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Acts on any change but those that it made itself. */
  private final class Mirror implements HiLiteListener {
    private final Runnable copy;

    Mirror(Runnable copy) {
      this.copy = copy;
    }

    @Override
    public void replaceHiLite(KeyEvent event) {
      if (!SharedSelection.this.equals(event.getSource())) {
        copy.run();
      }
    }

    @Override
    public void hiLite(KeyEvent event) {
      replaceHiLite(event);
    }

    @Override
    public void unHiLite(KeyEvent event) {
      replaceHiLite(event);
    }

    @Override
    public void unHiLiteAll(KeyEvent event) {
      replaceHiLite(event);
    }
  }
}
