/* The files of web/ as one document, cut where the games go. The build makes these strings. */
#ifndef CLI_VIEW_TEMPLATE_H
#define CLI_VIEW_TEMPLATE_H

extern const unsigned char PAGE_BEFORE_DATA[];
extern const unsigned char PAGE_AFTER_DATA[];

#endif
