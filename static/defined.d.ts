/** The release build defines these values. */
declare const BUILD_ID: string;
declare const APP_BASE64: string;
declare const WORKER_BASE64: string;
