export type Language = 'en' | 'zh';
export type Translated = Readonly<Record<Language, string>>;
