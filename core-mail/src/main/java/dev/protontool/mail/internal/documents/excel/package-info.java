/** Excel workbooks, xlsx and xls. */
@NullMarked
package dev.protontool.mail.internal.documents.excel;

import org.jspecify.annotations.NullMarked;
