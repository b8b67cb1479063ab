package org.gibbsblocks.dialogs;

import static org.gibbsblocks.dialogs.JavaText.literal;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalRealSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.TextSetting;
import org.gibbsblocks.tables.settings.WholeSetting;

/** The source of one setting's control: a field, its annotations and the classes these name. */
final class Control {
  private final NodeDefinition node;
  private final Setting<?> setting;
  private final String name;
  private final List<String> classes = new ArrayList<>();
  private final List<String> annotations = new ArrayList<>();

  Control(NodeDefinition node, Setting<?> setting) {
    this.node = node;
    this.setting = setting;
    name = JavaText.className(setting.key());
  }

  String source() {
    About about = setting.about();
    annotate(
        "@Widget(title = %s, description = %s)", literal(title()), JavaText.markup(about.help()));
    persist();
    if (about.advanced()) {
      annotate("@Layout(AdvancedSection.class)");
    }
    if (!about.applies().equals(Condition.always())) {
      declare(
          "Applies implements EffectPredicateProvider",
          "public EffectPredicate init(PredicateInitializer form) { return "
              + new Visibility(node).of(about.applies())
              + "; }");
      annotate("@Effect(predicate = %sApplies.class, type = Effect.EffectType.SHOW)", name);
    }
    String field = field();
    return String.join("\n", classes) + "\n" + String.join("\n", annotations) + "\n" + field + "\n";
  }

  /** The dialog reads the stored settings itself, so it repeats the node's migrations. */
  private void persist() {
    if (setting instanceof ChoiceSetting<?> choice && choice.isSwitch()) {
      String arguments = literal(node.info().id()) + ", " + literal(setting.key());
      declare("Stored extends StoredChoice", name + "Stored() { super(" + arguments + "); }");
      annotate("@Persistor(%sStored.class)", name);
    } else {
      annotate("@Persist(configKey = %s)", literal(setting.key()));
    }
    String unsaved = setting.about().unsaved();
    if (!unsaved.isEmpty()) {
      if (!(setting instanceof ChoiceSetting<?>)) {
        throw new IllegalStateException("Only a choice has a value for old workflows: " + name);
      }
      declare(
          "Unsaved implements DefaultProvider<String>",
          "public String getDefault() { return " + literal(unsaved) + "; }");
      annotate("@Migration(%sUnsaved.class)", name);
    }
  }

  private String field() {
    if (setting instanceof ChoiceSetting<?> choice) {
      return choice(choice);
    }
    if (setting instanceof WholeSetting whole) {
      range((double) whole.least(), (double) whole.most());
      return field("long", whole.defaultValue() + "L");
    }
    if (setting instanceof RealSetting real) {
      range(real.least(), real.most());
      return field("double", real.defaultValue().toString());
    }
    if (setting instanceof FlagSetting flag) {
      reference("Boolean");
      return field("boolean", flag.defaultValue().toString());
    }
    if (setting instanceof OptionalWholeSetting || setting instanceof OptionalRealSetting) {
      // As text, it is one entry that a flow variable of any type can set or clear.
      reference("String");
      return text("", setting.about().unset().isEmpty() ? "automatic" : setting.about().unset());
    }
    if (setting instanceof ColumnSetting) {
      columns();
      return field("String", "ColumnChoices.UNSET");
    }
    if (setting instanceof ColumnListSetting) {
      columns();
      // The default control, a combo box, shows none of the choices in KNIME 5.8.
      annotate("@TwinlistWidget(excludedLabel = \"Available\", includedLabel = \"Chosen\")");
      return field("String[]", "{}");
    }
    return text(((TextSetting) setting).defaultValue(), setting.about().unset());
  }

  /** KNIME's list of columns has no placeholder, so its title says what an empty one means. */
  private String title() {
    About about = setting.about();
    boolean explained = setting instanceof ColumnListSetting && !about.unset().isEmpty();
    return explained ? about.title() + " (empty: " + about.unset() + ")" : about.title();
  }

  private String text(String defaultValue, String placeholder) {
    annotate("@TextInputWidget(placeholder = %s)", literal(placeholder));
    return field("String", literal(defaultValue));
  }

  private String field(String type, String defaultValue) {
    return type + " " + JavaText.fieldName(setting.key()) + " = " + defaultValue + ";";
  }

  /** Text and no enum, so that workflows and flow variables hold "matrix-power" as it is. */
  private String choice(ChoiceSetting<?> choice) {
    List<String> options = new ArrayList<>();
    for (Enum<?> option : choice.options()) {
      String id = Option.idOf(option);
      String label = id.equals("auto") ? "Automatic" : choice.label(option);
      options.add("new StringChoice(" + literal(id) + ", " + literal(label) + ")");
    }
    declare(
        "Choices extends Choices",
        "List<StringChoice> offered(NodeParametersInput input) { return List.of("
            + String.join(", ", options)
            + "); }");
    annotate("@ChoicesProvider(%sChoices.class)", name);
    reference("String");
    return field("String", literal(Option.idOf(choice.defaultValue())));
  }

  private void columns() {
    String arguments = literal(node.info().id()) + ", " + literal(setting.key());
    declare("Choices extends ColumnChoices", name + "Choices() { super(" + arguments + "); }");
    annotate("@ChoicesProvider(%sChoices.class)", name);
  }

  /** A limit that a browser cannot hold exactly is left to the node's own check. */
  private void range(double least, double most) {
    List<String> limits = new ArrayList<>();
    if (Math.abs(least) < 0x1p53) {
      limit("Min", least);
      limits.add("minValidation = " + name + "Min.class");
    }
    if (Math.abs(most) < 0x1p53) {
      limit("Max", most);
      limits.add("maxValidation = " + name + "Max.class");
    }
    annotate("@NumberInputWidget(%s)", String.join(", ", limits));
  }

  private void limit(String end, double value) {
    declare(
        end + " extends NumberInputWidgetValidation." + end + "Validation",
        "protected double get" + end + "() { return " + value + "; }");
  }

  /** Lets other controls' conditions read this one's value. */
  private void reference(String type) {
    declare("Value implements ParameterReference<" + type + ">", "");
    annotate("@ValueReference(%sValue.class)", name);
  }

  private void declare(String suffixAndSupertype, String body) {
    classes.add("static final class " + name + suffixAndSupertype + " { " + body + " }");
  }

  private void annotate(String annotation, String... arguments) {
    annotations.add(annotation.formatted((Object[]) arguments));
  }
}
