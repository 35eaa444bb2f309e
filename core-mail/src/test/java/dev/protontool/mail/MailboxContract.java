package dev.protontool.mail;

/** What holds on every IMAP server. A server's test adds only its wiring. */
interface MailboxContract
    extends FolderContract,
        SearchContract,
        QueryContract,
        AwaitingContract,
        BulkContract,
        SortingContract,
        HiddenContract,
        OverviewContract,
        ReadingContract,
        AttachmentContract,
        SavingContract,
        ThreadContract,
        PollContract,
        SampleContract,
        OrganisingContract,
        UndoContract,
        DraftContract,
        SendingContract,
        ComposingContract,
        InviteContract,
        LaterContract {}
