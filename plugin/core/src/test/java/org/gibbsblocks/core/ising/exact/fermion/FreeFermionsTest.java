package org.gibbsblocks.core.ising.exact.fermion;

import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.ising.exact.Cases;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreeFermionsTest {
  private static final double CRITICAL = Math.log(1 + Math.sqrt(2)) / 2;
  private static final double CATALAN = 0.915965594177219;

  /** Onsager's log Z for each site at the critical point. */
  private static final double CRITICAL_DENSITY = Math.log(2) / 2 + 2 * CATALAN / Math.PI;

  private static final double[] COUPLINGS = {
    0, 1e-9, 0.2, -0.3, CRITICAL, -CRITICAL, 1, -1.5, -3, 4, -9
  };

  @ParameterizedTest
  @CsvSource({
    "1, 1, FREE",
    "1, 7, FREE",
    "2, 2, TORUS",
    "5, 2, FREE",
    "5, 7, FREE",
    "6, 11, FREE",
    "13, 4, FIXED",
    "3, 3, TORUS",
    "3, 4, TORUS",
    "4, 4, TORUS",
    "6, 3, TORUS",
    "5, 5, TORUS",
    "3, 41, TORUS"
  })
  void agreesWithEliminationAtEveryPairOfCouplings(int rows, int columns, Boundary boundary) {
    Family family = Cases.uniform(Cases.lattice(rows, columns, boundary), Spins.PLUS_MINUS, false);
    List<Executable> checks = new ArrayList<>();
    for (double horizontal : COUPLINGS) {
      for (double vertical : COUPLINGS) {
        checks.add(
            () ->
                assertAll(
                    horizontal + ", " + vertical,
                    () -> assertAgreement(family, horizontal, vertical)));
      }
    }
    assertAll(checks);
  }

  @ParameterizedTest
  @CsvSource({
    "-1, -1",
    "-1.3, -1.1",
    "-2, -2",
    "-0.7, -4",
    "-50, -50",
    "400, -300",
    "-400, -400",
    "0, -400"
  })
  void frustratedToriKeepTheirDigits(double horizontal, double vertical) {
    assertAgreement(
        Cases.uniform(Cases.lattice(7, 9, Boundary.TORUS), Spins.PLUS_MINUS, false),
        horizontal,
        vertical);
  }

  @Test
  void twoStatePottsIsTheSameModel() {
    assertAgreement(
        Cases.uniform(Cases.lattice(5, 4, Boundary.TORUS), Spins.potts(2), false), 0.7, -1.2);
    assertAgreement(
        Cases.uniform(Cases.lattice(12, 15, Boundary.FREE), Spins.potts(2), false), 0.9, 0.8);
  }

  @Test
  void aFamilyMayHaveNoParameter() {
    Family none =
        new Family(Spins.PLUS_MINUS, Cases.lattice(4, 5, Boundary.TORUS).graph(), List.of());
    assertAgreement(none);
  }

  @Test
  void aFieldOrAFieldTermIsLeftToElimination() {
    Family family = Cases.uniform(Cases.lattice(4, 4, Boundary.TORUS), Spins.PLUS_MINUS, true);
    assertTrue(
        FreeFermions.offer(new MomentsRequest(family.model(new double[] {0, 1, 1}), family, 2))
            .isEmpty());
    assertTrue(
        FreeFermions.offer(MomentsRequest.logZ(family.model(new double[] {1e-9, 1, 1}))).isEmpty());
  }

  @ParameterizedTest
  @CsvSource({"1000000000, 1", "1000000001, -1"})
  void aVastCriticalTorusHasOnsagersDensity(long side, int sign) {
    assertEquals(
        CRITICAL_DENSITY, logZ(side, Boundary.TORUS, sign * CRITICAL) / side / side, 1e-11);
  }

  /** Two seams cost one diagonal interface, whose tension is known (Fisher and Ferdinand 1967). */
  @ParameterizedTest
  @CsvSource({"1001, 0.6", "100001, 1", "10000001, 2"})
  void anOddAntiferromagneticTorusHoldsADiagonalInterface(long side, double coupling) {
    double cost = logZ(side, Boundary.TORUS, coupling) - logZ(side, Boundary.TORUS, -coupling);
    assertEquals(2 * Math.log(Math.sinh(2 * coupling)) * side, cost, Math.log((double) side));
  }

  /** Each of the four corners adds log(side) / 32 (Cardy and Peschel 1988). */
  @Test
  void criticalSquaresShowTheirCorners() {
    double[] excess = new double[3];
    for (int k = 0; k < 3; k++) {
      long side = 128L << k;
      excess[k] = logZ(side, Boundary.FREE, CRITICAL) - CRITICAL_DENSITY * side * side;
    }
    double corners = 2 * (excess[1] - excess[0]) - (excess[2] - excess[1]);
    assertEquals(Math.log(2) / 8, corners, 1e-3);
  }

  private static double logZ(long side, Boundary boundary, double coupling) {
    Map<Direction, Double> couplings =
        Map.of(Direction.HORIZONTAL, coupling, Direction.VERTICAL, coupling);
    return Inference.logZ(
            new UniformLattice(
                new Shape(side, side, 4, boundary), Spins.PLUS_MINUS, new double[1], couplings))
        .get(Run.serial());
  }

  private static void assertAgreement(Family family, double... couplings) {
    MomentsRequest question = new MomentsRequest(family.model(couplings), family, 2);
    assertMoments(
        Cases.plain(question.model()).answer(question).get(Run.serial()),
        FreeFermions.offer(question).orElseThrow().get(Run.serial()));
  }
}
