package org.gibbsblocks.test.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompressedErrorStudyTest {
  @Test
  void theTrueErrorIsWithinThreeTimesTheStatedOne() {
    CompressedErrorStudy study = CompressedErrorStudy.of(6, 13);

    assertThat(study.worst()).isLessThan(3);
    assertThat(study.outOfReach()).isZero();
  }
}
