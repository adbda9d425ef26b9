web: python -m app --production
