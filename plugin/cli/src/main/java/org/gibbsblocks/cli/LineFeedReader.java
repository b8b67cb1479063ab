package org.gibbsblocks.cli;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Turns CRLF and CR into LF. The CSV parser knows one line ending a file, and files mix them. */
final class LineFeedReader extends FilterReader {
  private boolean afterReturn;

  LineFeedReader(Reader in) {
    super(in);
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int count = in.read(buffer, offset, length);
    int end = offset;
    if (!afterReturn) {
      while (end < offset + count && buffer[end] != '\r') {
        end++;
      }
    }
    for (int i = end; i < offset + count; i++) {
      char c = buffer[i];
      if (c != '\n' || !afterReturn) {
        buffer[end++] = c == '\r' ? '\n' : c;
      }
      afterReturn = c == '\r';
    }
    if (count <= 0) {
      return count;
    }
    return end > offset ? end - offset : read(buffer, offset, length);
  }
}
