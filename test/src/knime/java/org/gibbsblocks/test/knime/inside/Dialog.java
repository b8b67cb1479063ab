package org.gibbsblocks.test.knime.inside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.dialog.NodeDialogManager;

/** A web dialog, as KNIME's back end describes it to the browser. Controls go by setting key. */
record Dialog(Step step, JsonNode form) {
  private static final ObjectMapper JSON = new ObjectMapper();

  static Dialog open(Step step) throws IOException {
    JsonNode answer =
        JSON.readTree(
            NodeDialogManager.getInstance()
                .getDataServiceManager()
                .callInitialDataService(NodeWrapper.of(step.node())));
    if (!answer.has("result")) {
      throw new AssertionError(answer.toString());
    }
    return new Dialog(step, answer.get("result"));
  }

  ObjectNode values() {
    return (ObjectNode) form.at("/data/model");
  }

  static String field(String key) {
    return Pattern.compile("-(.)")
        .matcher(key)
        .replaceAll(start -> start.group(1).toUpperCase(java.util.Locale.ROOT));
  }

  /** Presses OK; gives the error that is shown, or empty text. */
  String apply() throws IOException {
    ObjectNode request = JSON.createObjectNode();
    request.set("data", form.get("data"));
    request.set("flowVariableSettings", form.get("flowVariableSettings"));
    String answer =
        NodeDialogManager.getInstance()
            .getDataServiceManager()
            .callApplyDataService(NodeWrapper.of(step.node()), request.toString());
    return JSON.readTree(answer).path("error").asText();
  }

  /** The ids and labels of a drop-down list, as "id=label". */
  List<String> choices(String key) {
    JsonNode update = withScope(form.get("initialUpdates"), key);
    return stream(update.at("/values/0/value"))
        .map(choice -> choice.get("id").asText() + "=" + choice.get("text").asText())
        .toList();
  }

  /** Sets a choice as its control does, by the name of its constant. */
  void choose(String key, Enum<?> option) {
    values().put(field(key), option.name());
  }

  /** The switch and the field of an optional number. */
  ObjectNode number(String key) {
    return (ObjectNode) values().get(field(key));
  }

  /** The control of a setting, and of an optional number its switch. */
  JsonNode control(String key) {
    return withScope(section(key).get("elements"), key);
  }

  JsonNode section(String key) {
    return stream(form.at("/ui_schema/elements"))
        .filter(section -> !withScope(section.path("elements"), key).isMissingNode())
        .findFirst()
        .orElseThrow();
  }

  boolean isAdvanced(String key) {
    return control(key).at("/options/isAdvanced").asBoolean();
  }

  /** What the page does once it has the form: it takes the values that were computed for it. */
  Dialog updated() {
    values()
        .set("unneeded", withScope(form.get("initialUpdates"), "unneeded").at("/values/0/value"));
    return this;
  }

  boolean isShown(String key) {
    return holds(section(key).at("/rule/condition")) && holds(control(key).at("/rule/condition"));
  }

  private boolean holds(JsonNode condition) {
    return switch (condition.path("type").asText()) {
      case "AND" -> stream(condition.get("conditions")).allMatch(this::holds);
      case "OR" -> stream(condition.get("conditions")).anyMatch(this::holds);
      default -> {
        String path = condition.path("scope").asText("#").substring(1).replace("/properties", "");
        yield fits(form.get("data").at(path), condition.get("schema"));
      }
    };
  }

  private static boolean fits(JsonNode value, JsonNode schema) {
    if (schema.has("not")) {
      return !fits(value, schema.get("not"));
    }
    if (schema.has("oneOf")) {
      return stream(schema.get("oneOf")).anyMatch(option -> fits(value, option));
    }
    if (schema.has("pattern")) {
      return Pattern.compile(schema.get("pattern").asText()).matcher(value.asText()).find();
    }
    return schema.isEmpty() || schema.get("const").equals(value);
  }

  private static JsonNode withScope(JsonNode list, String key) {
    return stream(list).filter(item -> hasScope(item, key)).findFirst().orElse(JSON.missingNode());
  }

  private static boolean hasScope(JsonNode item, String key) {
    return item.path("scope")
        .asText()
        .matches("#/properties/model/properties/" + field(key) + "(/properties/mode)?");
  }

  private static Stream<JsonNode> stream(JsonNode list) {
    return StreamSupport.stream(list.spliterator(), false);
  }
}
