package dev.protontool.mail.internal.documents.word;

import dev.protontool.mail.internal.documents.office.ListCounter;
import dev.protontool.mail.internal.documents.office.WordNumbering;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.poi.hwpf.model.ListFormatOverrideLevel;
import org.apache.poi.hwpf.model.ListLevel;
import org.apache.poi.hwpf.model.ListTables;
import org.apache.poi.hwpf.usermodel.HWPFList;
import org.apache.poi.hwpf.usermodel.Paragraph;
import org.jspecify.annotations.Nullable;

/** The list numbers of a doc file. POI's own ignore overrides, and mix up the levels' formats. */
final class OldWordLists {
  final WordNumbering numbering = new WordNumbering();

  /** Empty outside a list. */
  String markOf(Paragraph paragraph, @Nullable ListTables tables) {
    if (!paragraph.isInList() || tables == null) {
      return "";
    }
    String id = Integer.toString(paragraph.getIlfo());
    if (!numbering.knows(id)) {
      try {
        learn(id, paragraph.getList());
      } catch (NoSuchElementException undefined) {
        // Word opens such a file, and shows the paragraph with no number.
        return "";
      }
    }
    return numbering.next(new WordNumbering.Place(id, paragraph.getIlvl()));
  }

  private void learn(String id, HWPFList list) {
    Map<Integer, ListCounter.Level> levels = new HashMap<>();
    Map<Integer, Integer> restarts = new HashMap<>();
    for (int at = 0; list.getListData() != null && at < list.getListData().numLevels(); at++) {
      levels.put(at, level(list.getListData().getLevels()[at]));
    }
    for (ListFormatOverrideLevel override : list.getLFOData().getRgLfoLvl()) {
      if (override.isFormatting()) {
        levels.put(override.getLevelNum(), level(override.getLevel()));
      }
      if (override.isStartAt()) {
        restarts.put(
            override.getLevelNum(),
            override.isFormatting() ? override.getLevel().getStartAt() : override.getIStartAt());
      }
    }
    numbering.add(id, Integer.toString(list.getLsid()), levels, restarts);
  }

  /** The characters 0 to 8 stand for the numbers of those levels. */
  private static ListCounter.Level level(ListLevel level) {
    return WordNumbering.level(
        level.getStartAt(),
        Integer.toString(level.getNumberFormat() & 0xFF),
        Objects.toString(level.getNumberText(), "")
            .chars()
            .mapToObj(c -> c < 9 ? "%" + (c + 1) : Character.toString(c))
            .collect(Collectors.joining()),
        level.getRestart() < 0 ? ListCounter.LEVELS : level.getRestart(),
        level.isLegalNumbering());
  }
}
