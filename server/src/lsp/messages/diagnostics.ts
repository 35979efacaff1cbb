import { NotificationType } from './protocol';

/** A document's findings have changed, or are gone. */
export const DidDiagnose = new NotificationType<{ uri: string }>('kubeTriage/didDiagnose');
