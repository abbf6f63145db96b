ALTER TABLE dances ADD device TEXT; -- 'pad' or 'keyboard', as the page reported it
