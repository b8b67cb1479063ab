package org.gibbsblocks.dialogs;

import static org.gibbsblocks.dialogs.JavaText.literal;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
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
  private final About about;
  private final String name;
  private final List<String> classes = new ArrayList<>();
  private final List<String> annotations = new ArrayList<>();

  Control(NodeDefinition node, Setting<?> setting) {
    this.node = node;
    this.setting = setting;
    about = setting.about();
    name = JavaText.className(setting.key());
  }

  /** Whether the columns that the node takes may depend on it. */
  static boolean isFollowed(Setting<?> setting) {
    return setting instanceof ChoiceSetting<?>
        || setting instanceof ColumnSetting
        || setting instanceof ColumnListSetting;
  }

  String source(String section) {
    annotate("@Layout(%s.class)", section);
    if (about.advanced()) {
      annotate("@Advanced");
    }
    declare(
        "Applies implements EffectPredicateProvider", predicate(new Visibility(node).of(setting)));
    annotate("@Effect(predicate = %sApplies.class, type = Effect.EffectType.SHOW)", name);
    String field = field();
    return String.join("\n", classes) + "\n" + String.join("\n", annotations) + "\n" + field + "\n";
  }

  static String predicate(String test) {
    return "public EffectPredicate init(PredicateInitializer form) { return " + test + "; }";
  }

  private String field() {
    if (setting instanceof OptionalWholeSetting whole) {
      return optional(NumberField.whole(whole.least(), whole.most()));
    }
    if (setting instanceof OptionalRealSetting real) {
      return optional(NumberField.real(real.least(), real.most()));
    }
    annotations.add(widget());
    if (setting instanceof ChoiceSetting<?> choice) {
      return choice(new Options(choice));
    }
    if (setting instanceof ColumnSetting) {
      columns("StoredControl.Column");
      return stored("String", "ColumnChoices.UNSET");
    }
    if (setting instanceof ColumnListSetting) {
      columns("StoredColumnList");
      // Not KNIME's "Excludes": where none is chosen, a node may well use them all.
      annotate("@TwinlistWidget(excludedLabel = \"Available\", includedLabel = \"Chosen\")");
      return stored("ColumnFilter", "new ColumnFilter(new String[0])");
    }
    if (setting instanceof WholeSetting whole) {
      return number(NumberField.whole(whole.least(), whole.most()));
    }
    if (setting instanceof RealSetting real) {
      return number(NumberField.real(real.least(), real.most()));
    }
    if (setting instanceof FlagSetting flag) {
      return plain("Boolean", flag.defaultValue().toString());
    }
    annotate("@TextInputWidget(placeholder = %s)", literal(about.unset()));
    return plain("String", literal(((TextSetting) setting).defaultValue()));
  }

  /** KNIME's list of columns has no placeholder, so its title says what an empty one means. */
  private String widget() {
    boolean explained = setting instanceof ColumnListSetting && !about.unset().isEmpty();
    String title = explained ? about.title() + " (empty: " + about.unset() + ")" : about.title();
    return "@Widget(title = %s, description = %s)"
        .formatted(literal(title), JavaText.markup(about.help()));
  }

  private String choice(Options options) {
    String type = name + "Option";
    classes.add(options.source(type));
    if (options.fitSideBySide()) {
      annotate("@ValueSwitchWidget");
    }
    converter("StoredControl.Choice<" + type + ">", ", " + type + ".class", "");
    return stored(type, type + "." + options.choice().defaultValue().name());
  }

  private void columns(String converter) {
    converter(converter, "", "");
    declare(
        "Choices extends ColumnChoices",
        "%sChoices() { super(new %sStored()); } %s".formatted(name, name, Dialogs.FOLLOW));
    annotate("@ChoicesProvider(%sChoices.class)", name);
  }

  private String number(NumberField number) {
    classes.add(number.limits(name));
    annotations.add(number.widget(name));
    return plain(number.type(), number.literal(setting.defaultValue().toString()));
  }

  /**
   * A switch between automatic and manual, and below it the number. Both are stored as one text,
   * which a flow variable of any type can set or clear.
   */
  private String optional(NumberField number) {
    classes.add(number.limits(name));
    classes.add(
        """
        enum NAMEMode { @Label(%s) AUTOMATIC, @Label("Manual") MANUAL }
        static final class NAMEValue implements ParameterReference<NAMEMode> {}
        static final class NAMEManual implements EffectPredicateProvider { %s }
        static final class NAMENumber implements NodeParameters {
          %s @ValueSwitchWidget @ValueReference(NAMEValue.class)
          NAMEMode m_mode = NAMEMode.AUTOMATIC;
          @Widget(title = %s, description = %s) @WidgetInternal(hideControlHeader = true) %s
          @Effect(predicate = NAMEManual.class, type = Effect.EffectType.SHOW)
          %s m_number = %s;
        }"""
            .replace("NAME", name)
            .formatted(
                literal(Options.automatic(about.unset())),
                predicate(
                    "form.getPredicate(%sApplies.class).and(form.getEnum(%1$sValue.class).isOneOf(%1$sMode.MANUAL))"
                        .formatted(name)),
                widget(),
                literal(about.title() + " (manual)"),
                literal(number.range()),
                number.widget(name),
                JavaText.unboxed(number.type()),
                number.literal(about.suggested().isEmpty() ? number.least() : about.suggested())));
    converter(
        "StoredControl<" + name + "Number>",
        "",
        """
        protected NAMENumber control(List<String> texts) {
          NAMENumber control = new NAMENumber();
          ((%s) setting).parse(texts).ifPresent(given -> { control.m_mode = NAMEMode.MANUAL; control.m_number = %s; });
          return control;
        }
        protected List<String> texts(NAMENumber control) { return List.of(control.m_mode == NAMEMode.MANUAL ? String.valueOf(control.m_number) : ""); }"""
            .replace("NAME", name)
            .formatted(setting.getClass().getName(), number.narrowed("given")));
    annotate("@Persistor(%sStored.class)", name);
    return declaration(name + "Number", "new " + name + "Number()");
  }

  /** For a type whose own text is the setting's. */
  private String plain(String type, String defaultValue) {
    converter(
        "StoredControl<" + type + ">",
        "",
        "protected %1$s control(List<String> texts) { return %1$s.valueOf(texts.get(0)); } protected List<String> texts(%1$s control) { return List.of(control.toString()); }"
            .formatted(type));
    return stored(type, defaultValue);
  }

  private void converter(String supertype, String moreArguments, String body) {
    String arguments = literal(node.info().id()) + ", " + literal(setting.key()) + moreArguments;
    declare("Stored extends " + supertype, name + "Stored() { super(" + arguments + "); } " + body);
    if (!about.unsaved().isEmpty()) {
      annotate("@Migration(%sStored.class)", name);
    }
  }

  /** The reference lets other controls read this one's value. */
  private String stored(String type, String defaultValue) {
    declare("Value implements ParameterReference<" + type + ">", "");
    annotate("@ValueReference(%sValue.class)", name);
    annotate("@Persistor(%sStored.class)", name);
    return declaration(type, defaultValue);
  }

  private String declaration(String type, String defaultValue) {
    return JavaText.unboxed(type)
        + " "
        + JavaText.fieldName(setting.key())
        + " = "
        + defaultValue
        + ";";
  }

  private void declare(String suffixAndSupertype, String body) {
    classes.add("static final class " + name + suffixAndSupertype + " { " + body + " }");
  }

  private void annotate(String annotation, String... arguments) {
    annotations.add(annotation.formatted((Object[]) arguments));
  }
}
