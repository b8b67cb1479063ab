package org.knime.node.parameters.updates;

import java.util.function.Predicate;
import org.knime.node.parameters.NodeParametersInput;

public interface EffectPredicateProvider {
  EffectPredicate init(PredicateInitializer form);

  interface PredicateInitializer {
    StringReference getString(Class<? extends ParameterReference<String>> reference);

    BooleanReference getBoolean(Class<? extends ParameterReference<Boolean>> reference);

    EffectPredicate getConstant(Predicate<NodeParametersInput> test);

    <E extends Enum<E>> EnumReference<E> getEnum(Class<? extends ParameterReference<E>> reference);

    EffectPredicate getPredicate(Class<? extends EffectPredicateProvider> other);

    EffectPredicate always();

    EffectPredicate never();

    interface EnumReference<E extends Enum<E>> {
      @SuppressWarnings("unchecked")
      EffectPredicate isOneOf(E... values);
    }

    interface StringReference {
      EffectPredicate matchesPattern(String pattern);
    }

    interface BooleanReference {
      EffectPredicate isTrue();
    }
  }
}
